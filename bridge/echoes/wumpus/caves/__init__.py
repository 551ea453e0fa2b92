"""Where caves come from: the file formats, folders and archives of them, and the generator."""
