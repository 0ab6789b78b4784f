"""The spaCy components and extensions: the only code that writes to a Doc."""
