"""Discord's building blocks: sheets, components, `custom_id`s, Markdown and permissions."""
