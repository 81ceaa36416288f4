"""Discord: the router of presses, the panel, the table message and the courier.

A handler takes a `Request`, asks the `TableService`, and answers with a `Sheet`.
"""
