"""What several commands share: the draft entry, checks, settling and penalising."""
