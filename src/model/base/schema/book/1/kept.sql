-- What deep searches have found: see OfKnown. It is a cache, and no part of the book.
CREATE TABLE kept_values (
  own INTEGER NOT NULL,
  opponent INTEGER NOT NULL,
  scoring INTEGER NOT NULL,
  worth INTEGER NOT NULL,
  floor INTEGER NOT NULL,
  milliseconds INTEGER NOT NULL,
  line BLOB,
  PRIMARY KEY (own, opponent, scoring)
) WITHOUT ROWID;
