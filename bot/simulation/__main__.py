import typer

from bot.simulation.command import simulate

if __name__ == "__main__":
    typer.run(simulate)
