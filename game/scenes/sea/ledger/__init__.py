"""The ledger: a faction's towns, its trade routes and the prices that it knows, each in one table."""
