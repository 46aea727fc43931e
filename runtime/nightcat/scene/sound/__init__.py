"""Which sounds play, from where and how loud."""
