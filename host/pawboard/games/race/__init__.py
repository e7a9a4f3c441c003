"""Race games on the page, on paper and in records."""
