"""Reading and writing files: cases, hand records and travellers."""
