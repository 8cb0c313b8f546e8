-- One row, while a score sheet is being typed in.
CREATE TABLE score_sheet (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  numbers TEXT NOT NULL,        -- of each square from a1 to h8, with commas between: ",23,,7/41,"
  black TEXT,
  white TEXT,
  black_discs INTEGER NOT NULL, -- -1 if they are not stated
  white_discs INTEGER NOT NULL
);
