"""Whose each stored mark is. Read in this order: records, digests, ledger, earlier."""
