"""Automatic players. Each sees the open table and its own hand, and nothing else."""
