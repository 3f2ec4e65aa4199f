"""Saving and opening a file of everything at one go."""

from banker.saves import archive
from banker.saves.progress import finish


def pack():
    return finish(archive.packing())


def merge(name, data):
    return finish(archive.merging(name, data))
