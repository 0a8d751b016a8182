"""From the files that an analysis names to the tables and arrays that its method takes."""
