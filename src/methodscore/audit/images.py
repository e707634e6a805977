"""Image files that repeat across partitions, by content and by perceptual hash."""

import hashlib
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import imagehash
import numpy as np
from PIL import Image

from methodscore.audit.column import Column
from methodscore.audit.duplicates import across
from methodscore.audit.model import Images
from methodscore.audit.samples import Samples

# Chest radiographs all look alike to the usual 64-bit hash, so this one has 256.
_HASH_SIDE = 16
DIFFERING_BITS = 24
_BAND = 16
_FULL_BUCKET = 50


def compare_images(samples: Samples, files: Column) -> Images:
    """File names count from the table's folder, or else from the current one."""
    digests, hashes = [], {}
    for row, (folder, code) in enumerate(zip(samples.folders(), files.codes, strict=True)):
        name = files.values[code].replace("\\", "/") if code >= 0 else ""
        try:
            path = next(one for one in (folder / name, Path(name)) if one.is_file())
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        except (StopIteration, OSError):
            digests.append("")
            continue
        if (bits := _perceptual_hash(path)) is not None:
            hashes[row] = bits
    content, partitions = Column.of("", digests).codes, samples.split.codes
    identical = across(content, partitions, content >= 0)
    similar = np.array(list(_similar(hashes, partitions.tolist())), np.intp).reshape(-1, 2).T
    return Images(
        identical=samples.copies(*identical),
        similar=samples.copies(*similar[:, ~np.isin(similar[1], identical[1])]),
        unreadable=digests.count(""),
        content_only=len(digests) - digests.count("") - len(hashes),
    )


def _perceptual_hash(path: Path) -> int | None:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            pixels = np.asarray(image.convert("F").resize((4 * _HASH_SIDE,) * 2, Image.Resampling.LANCZOS))
    except Exception:  # each of Pillow's decoders fails in its own way
        return None
    spread = np.ptp(pixels)
    if not spread > 0.01:
        return None
    # The hash works on 8 bits, which would clip a 16-bit scan to white.
    stretched = Image.fromarray(((pixels - pixels.min()) / spread * 255).astype(np.uint8))
    return int(str(imagehash.phash(stretched, _HASH_SIDE)), 16)


def _similar(hashes: dict[int, int], partitions: list[int]) -> Iterator[tuple[int, int]]:
    """Only hashes that agree in a whole band of bits are compared; close ones nearly always share one."""
    buckets: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for row in sorted((row for row in hashes if partitions[row] >= 0), key=partitions.__getitem__):
        bits = hashes[row]
        for shift in range(0, _HASH_SIDE**2, _BAND):
            bucket = buckets[shift, bits >> shift & (1 << _BAND) - 1]
            for other in bucket:
                if (
                    partitions[other] < partitions[row]
                    and (bits ^ hashes[other]).bit_count() <= DIFFERING_BITS
                ):
                    yield other, row
                    break
            if len(bucket) < _FULL_BUCKET:
                bucket.append(row)
