-- The moves that the player has chosen to play. The side to move tells whose repertoire it is.
CREATE TABLE repertoire (
  position TEXT NOT NULL, -- CELLS SIDE, in the one form that stands for all its mirror images
  move TEXT NOT NULL,     -- a square of that form
  note TEXT NOT NULL,
  PRIMARY KEY (position, move)
) WITHOUT ROWID;

-- When a position comes back in drills: those of the repertoire, and any other that was missed.
CREATE TABLE drilled (
  position TEXT PRIMARY KEY, -- as above
  step INTEGER NOT NULL,     -- these two as in `mistakes`
  due INTEGER
) WITHOUT ROWID;
