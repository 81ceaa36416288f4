"""One interaction: who asks, the reply, and the limit on how fast they may press."""
