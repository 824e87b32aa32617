ADD Austen, Jane, Emma
ADD Austen, Jane, Persuasion
ADD Brontë, Charlotte, Jane Eyre
ADD Le Guin, Ursula K., A Wizard of Earthsea
ADD Le Guin, Ursula K., A Wizard of Earthsea
