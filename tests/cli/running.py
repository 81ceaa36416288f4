"""Running the command line within the test's own process."""

from typer.testing import CliRunner

from bot.cli.verbs import application


def turnwise(*arguments, stdin=None):
    arguments = [str(argument) for argument in arguments]
    return CliRunner().invoke(application(arguments), arguments, stdin, catch_exceptions=False)


def output_of(*arguments, stdin=None):
    result = turnwise(*arguments, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def refusal_of(*arguments, stdin=None):
    result = turnwise(*arguments, stdin=stdin)
    assert result.exit_code == 1, result.output
    return result.stderr
