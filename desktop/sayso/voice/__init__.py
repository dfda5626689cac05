"""From a take to evidence: features, the encoder, the prompt check and scoring."""
