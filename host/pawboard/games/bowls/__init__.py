"""What both kinds of checkers share."""
