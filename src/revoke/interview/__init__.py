"""The director's questions: the next one worth asking is whatever the laws say is missing."""
