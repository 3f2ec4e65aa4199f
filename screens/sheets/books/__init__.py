"""Looking back: history, corrections, the ledger and exports."""
