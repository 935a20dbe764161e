"""A party as a file: to keep, to open in a spreadsheet, and to import on another server."""
