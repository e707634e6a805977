"""What a review tells the authors, the editor and a journal."""
