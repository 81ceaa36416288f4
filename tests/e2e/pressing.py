"""Using a message's controls by their labels, or by how their addresses begin."""

import re


async def press(user, message, name):
    return (await user.click(message, message.control(name))).message


async def choose(user, message, name, *values):
    return (await user.select(message, message.control(name), values)).message


async def fill(user, message, name, **fields):
    """Open a form with a button, and send it."""
    form = (await user.click(message, message.control(name))).modal
    return (await user.submit(form, fields)).message


def as_written(text):
    """A message's text with each command that can be tapped as a catalogue has it: `/play`."""
    return re.sub(r"<(/[^:>]+):\d+>(?: `(\S+:[^`]*)`)?", _in_backticks, text)


def _in_backticks(command):
    return f"`{' '.join(filter(None, command.groups()))}`"


async def confirmed(user, asking):
    """Await a command or press that asks first, and say yes."""
    question = (await asking).message
    return await user.click(question, question.controls[0])
