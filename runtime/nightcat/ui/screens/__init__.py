"""The title, the ending, the pause panel and the pages that they open."""
