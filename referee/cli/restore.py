"""`wuermeln restore`, for when no server is running or none will start."""

import secrets
from pathlib import Path

import click

from referee.catalogue import render, say
from referee.cli.serve import event_option, event_or_default
from referee.errors import Illegal

# More commands than any event takes.
_LEAP = 10**7


@click.command()
@click.argument("backup", required=False)
@event_option
def restore(backup: str | None, event: Path | None) -> None:
    """Go back to BACKUP, a file or a name from the list. Without it, list the backups."""
    from referee.store import saved

    path = event_or_default(event).resolve()
    if backup is None:
        _list(path)
    else:
        _restore(path, Path(backup) if Path(backup).exists() else saved.named(path, backup))


def _list(event: Path) -> None:
    from referee.desk.restoring import backup_list

    found = backup_list(event).backups
    if not found:
        raise Illegal("restore.none", path=str(event))
    for each in found:
        click.echo(f"{each.name}\n    {render(each.title, 'en')}: {render(each.holds, 'en')}")
    click.echo(say("en", "restore.how", path=str(event), name=found[0].name))


def _restore(event: Path, source: Path) -> None:
    from referee.day import keys
    from referee.day.model import Holder
    from referee.desk import restoring
    from referee.desk.desk import Desk
    from referee.store import saved
    from referee.store.ledger import Ledger
    from referee.store.opening import check_local, for_serving
    from referee.web.server.keeping import claim

    wanted = saved.read(source)
    check_local(event)
    event.parent.mkdir(parents=True, exist_ok=True)
    with claim(event):
        lost = not event.exists() or _set_aside_if_damaged(event)
        with for_serving(event) as file:
            if lost:
                # The lost file's steps are not known, and it may have been restored like this too.
                first = wanted.next_seq + _LEAP + secrets.randbelow(100 * _LEAP)
                day = keys.with_keys(keys.remembering(wanted.day, saved.newest_day(event)))
                restoring.write(file, Holder("referee"), day, wanted.log, first)
            else:
                restoring.restore(Desk(Ledger(file)), Holder("referee"), wanted)
    click.echo(say("en", "restore.done", path=str(event), name=source.name))


def _set_aside_if_damaged(event: Path) -> bool:
    from referee.store import backups, saved
    from referee.store.journal import log_beside

    try:
        saved.read(event)
    except Illegal as refusal:
        if refusal.phrase.key != "file.damaged":
            raise
        for part in filter(Path.exists, (event, log_beside(event))):
            click.echo(say("en", "restore.set_aside", path=str(backups.set_aside(event, part))))
        return True
    return False
