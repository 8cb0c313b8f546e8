-- Imported lists of starts: see of-start-lists.h.
CREATE TABLE start_lists (
  digest TEXT PRIMARY KEY, -- of the starts, so that a list is the same on any computer
  name TEXT NOT NULL,
  starts TEXT NOT NULL     -- see of-starts.h
);
