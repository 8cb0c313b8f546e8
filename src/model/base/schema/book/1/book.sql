-- See of-book-node.h. A worth is packed by of_worth_pack().
CREATE TABLE book_positions (
  empties INTEGER NOT NULL,
  occupied INTEGER NOT NULL,
  own INTEGER NOT NULL,
  mine INTEGER NOT NULL,
  move INTEGER NOT NULL,
  searched INTEGER NOT NULL,
  wider_moves INTEGER NOT NULL,
  wider_move INTEGER NOT NULL,
  wider INTEGER NOT NULL,
  leaders INTEGER NOT NULL,
  inside INTEGER NOT NULL,
  minimaxed INTEGER NOT NULL,
  PRIMARY KEY (empties, occupied, own)
) WITHOUT ROWID;

-- The names of imported books.
CREATE TABLE book_sources (
  origin INTEGER PRIMARY KEY,
  name TEXT NOT NULL
);

-- Counting the rows would read them all.
CREATE TABLE book_size (
  positions INTEGER NOT NULL,
  mine INTEGER NOT NULL
);
INSERT INTO book_size VALUES (0, 0);

-- Growing that has not ended.
CREATE TABLE book_growth (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  position TEXT NOT NULL,
  scoring INTEGER NOT NULL,
  depth INTEGER NOT NULL,
  seconds_left INTEGER NOT NULL
);
