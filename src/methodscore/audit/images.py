"""Image files that repeat across partitions, by content and by perceptual hash."""

import hashlib
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import imagehash
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from methodscore.audit.column import Column, Floats
from methodscore.audit.model import Images
from methodscore.audit.samples import Samples

# Chest radiographs all look alike to the usual 64-bit hash, so this one has 256.
_HASH_SIDE = 16
DIFFERING_BITS = 24
_BAND = 16
_FULL_BUCKET = 50
LIKENESS = 0.9
"""The least correlation between two copies, in what sets them apart from the average picture."""
_FEWEST_AVERAGED, _MOST_AVERAGED = 8, 500
Thumbnail = NDArray[np.uint8]


def compare_images(samples: Samples, files: Column) -> Images:
    """File names count from the table's folder, or else from the current one."""
    digests, thumbnails = [], {}
    for row, (folder, code) in enumerate(zip(samples.folders(), files.codes, strict=True)):
        name = files.values[code].replace("\\", "/") if code >= 0 else ""
        try:
            path = next(one for one in (folder / name, Path(name)) if one.is_file())
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        except (StopIteration, OSError):
            digests.append("")
            continue
        if (thumbnail := _thumbnail(path)) is not None:
            thumbnails[row] = thumbnail
    content, partitions = Column.of("", digests).codes, samples.split.codes
    identical = samples.across(content, content >= 0)
    similar = (
        np.array(list(_similar(thumbnails, partitions.tolist(), samples.rounds.tolist())), np.intp)
        .reshape(-1, 2)
        .T
    )
    return Images(
        identical=samples.copies(*identical),
        similar=samples.copies(*similar[:, ~np.isin(similar[1], identical[1])]),
        unreadable=digests.count(""),
        content_only=len(digests) - digests.count("") - len(thumbnails),
    )


def _thumbnail(path: Path) -> Thumbnail | None:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            pixels = np.asarray(image.convert("F").resize((4 * _HASH_SIDE,) * 2, Image.Resampling.LANCZOS))
    except Exception:  # each of Pillow's decoders fails in its own way
        return None
    spread = np.ptp(pixels)
    if not spread > 0.01:
        return None
    # The hash works on 8 bits, which would clip a 16-bit scan to white.
    stretched: Thumbnail = ((pixels - pixels.min()) / spread * 255).astype(np.uint8)
    return stretched


def _similar(
    thumbnails: dict[int, Thumbnail], partitions: list[int], rounds: list[int]
) -> Iterator[tuple[int, int]]:
    """Only hashes that agree in a whole band of bits are compared; close ones nearly always share one."""
    buckets: defaultdict[tuple[int, int, int], list[int]] = defaultdict(list)
    hashes: dict[int, int] = {}
    average = _average(list(thumbnails.values()))

    def detail(thumbnail: Thumbnail) -> Floats:
        return _unit(_coarse(thumbnail) - average)

    def bands(row: int, bits: int) -> Iterator[list[int]]:
        for shift in range(0, _HASH_SIDE**2, _BAND):
            yield buckets[rounds[row], shift, bits >> shift & (1 << _BAND) - 1]

    def originals(row: int) -> Iterator[int]:
        for view in _views(thumbnails[row]):
            bits = _hash(view)
            for other in sorted({one for bucket in bands(row, bits) for one in bucket}):
                is_close = (
                    partitions[other] < partitions[row]
                    and (bits ^ hashes[other]).bit_count() <= DIFFERING_BITS
                )
                # Registered scans of different people get close hashes too.
                if is_close and detail(view) @ detail(thumbnails[other]) > LIKENESS:
                    yield other

    for row in sorted((row for row in thumbnails if partitions[row] >= 0), key=partitions.__getitem__):
        if partitions[row] and (original := next(originals(row), None)) is not None:
            yield original, row
        hashes[row] = _hash(thumbnails[row])
        for bucket in bands(row, hashes[row]):
            if len(bucket) < _FULL_BUCKET:
                bucket.append(row)


def _views(thumbnail: Thumbnail) -> Iterator[Thumbnail]:
    """Mirrored and turned, as augmentation leaves a picture."""
    return (np.rot90(one, turns) for turns in range(4) for one in (thumbnail, np.fliplr(thumbnail)))


def _hash(thumbnail: Thumbnail) -> int:
    return int.from_bytes(np.packbits(imagehash.phash(Image.fromarray(thumbnail), _HASH_SIDE).hash).tobytes())


def _average(thumbnails: list[Thumbnail]) -> Floats | float:
    sample = thumbnails[:: len(thumbnails) // _MOST_AVERAGED + 1]
    return np.mean([*map(_coarse, sample)], axis=0) if len(sample) >= _FEWEST_AVERAGED else 0.0


def _coarse(thumbnail: Thumbnail) -> Floats:
    """At half the size, where a slight crop moves little."""
    half = len(thumbnail) // 2
    return _unit(thumbnail.reshape(half, 2, half, 2).mean(axis=(1, 3)))


def _unit(pixels: Floats) -> Floats:
    """Centred and of length 1, so that the product of two is their correlation."""
    centred: Floats = (pixels - pixels.mean()).ravel()
    return centred / (np.linalg.norm(centred) or 1)
