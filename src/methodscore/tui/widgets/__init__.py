"""What is drawn: panes, bars and dialogs. They know nothing of reviews."""
