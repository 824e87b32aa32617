use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};

use super::*;
use crate::domain::board::{Board, Side};
use crate::domain::codeword::Codeword;
use crate::domain::crossword::Crossword;
use crate::domain::sudoku::Sudoku;
use crate::domain::words::WordList;
use crate::search::Seeds;

fn screen<G: Game>(table: &mut Table<G>, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let buffer = terminal.draw(|frame| table.draw(frame)).unwrap().buffer.clone();
    (0..height)
        .map(|y| {
            (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned()
                + "\n"
        })
        .collect()
}

/// Arrows stand for the arrow keys, and ↶ for Ctrl-Z.
fn after<G: Game>(game: G, keys: &str) -> Table<G> {
    let (mut table, words) = (Table::new(game, false), WordList::default());
    let tools = &mut Tools { words: &words, random: Seeds::new(0).generator(), time_limit: None };
    for typed in keys.chars() {
        let key = match typed {
            '→' => KeyCode::Right.into(),
            '↓' => KeyCode::Down.into(),
            '\t' => KeyCode::Tab.into(),
            '↶' => KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL),
            _ => KeyCode::Char(typed).into(),
        };
        assert!(table.handle(&Event::Key(key), tools));
    }
    table
}

fn small_sudoku() -> numbers::Numbers {
    numbers::Numbers::sudoku(Sudoku::read("4.1..2..2..1.1..").unwrap())
}

#[test]
fn the_screens_match_their_snapshots() {
    let mut board = Board::from_rows("1 - 3\n- 6 -").unwrap();
    board
        .set_sums(Side::Rows, vec![6, 15])
        .and(board.set_sums(Side::Columns, vec![5, 8, 8]))
        .unwrap();
    let codeword = Codeword::from_text("1 2 3\n4 # 2\n3 2 5\nGiven: 1=C").unwrap();
    let screens = [
        screen(&mut after(small_sudoku(), "→4"), 80, 14),
        screen(&mut after(small_sudoku(), "→4↶?"), 80, 14),
        screen(&mut after(numbers::Numbers::board(board), "w\t4"), 80, 12),
        screen(
            &mut after(
                crossword::Editor::new(Crossword::from_rows("...\n...\n...").unwrap(), true),
                "ox↓#\t?",
            ),
            80,
            12,
        ),
        screen(&mut after(codeword::Guesses::new(codeword), "→e"), 80, 12),
        screen(
            &mut after(numbers::Numbers::sudoku(Sudoku::empty(25)), &("→↓".repeat(24) + "17")),
            40,
            14,
        ),
    ];
    let (path, screens) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots/screens.txt"),
        screens.join("────────\n"),
    );
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &screens).unwrap();
    }
    assert_eq!(screens, std::fs::read_to_string(path).unwrap());
}

#[test]
fn any_size_of_terminal_will_do_and_a_click_finds_its_cell() {
    let mut table = after(small_sudoku(), "!");
    (0..12)
        .flat_map(|width| (0..12).map(move |height| (width, height)))
        .for_each(|(width, height)| _ = screen(&mut table, width, height));
    assert!(screen(&mut table, 80, 24).contains("Solved!"));
    let click = MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column: 9,
        row: 6,
        modifiers: KeyModifiers::NONE,
    };
    table.handle(
        &Event::Mouse(click),
        &mut Tools {
            words: &WordList::default(),
            random: Seeds::new(0).generator(),
            time_limit: None,
        },
    );
    assert_eq!(table.cursor, Position::new(3, 2));
}
