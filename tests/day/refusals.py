"""What a refusal says."""

import pytest

from referee.catalogue import render
from referee.errors import Refusal


def refusal(function, *arguments):
    """The English message. The German one has to render too."""
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    assert render(caught.value.phrase, "de")
    return render(caught.value.phrase, "en")
