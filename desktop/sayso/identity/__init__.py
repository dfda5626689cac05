"""Consent, factors, policy and the decision: plain rules with no I/O."""
