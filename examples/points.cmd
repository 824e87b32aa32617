# Which wells are in the field? Then the same points against a curve.
SHAPE LOAD data/field.wkt
POINTS LOAD data/wells.csv COLUMNS east north
POINTS ADD (6, 1.5) (8, 4)
POINTS PLOT

LINE y = (x - 3)^2/2 + 3
POINTS SHOW
POINTS PLOT
