"""The arena: Wardens that differ in their wits hunt the same bots through the same dungeons.

    arena = Arena(contenders(heuristics=["blind", "hff"]), seeds=range(1, 51))
    arena.resume(folder)
    arena.run(local_processes(2))
    standings(arena)[0].caught.mean

`contest` says what is played, `games` plays one, `standings` does the sums and `report` shows them.
"""
