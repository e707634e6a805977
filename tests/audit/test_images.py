import numpy as np
from PIL import Image, ImageOps


def test_identical_and_resaved_images(run, tmp_path):
    random = np.random.default_rng(0)
    pictures = [
        Image.fromarray(random.integers(0, 255, (24, 24), np.uint8)).resize((200, 200)) for _ in range(3)
    ]
    pictures[0].save(tmp_path / "a.png")
    pictures[0].save(tmp_path / "same.png")
    pictures[1].save(tmp_path / "b.png")
    pictures[1].resize((150, 150)).save(tmp_path / "resaved.jpg", quality=70)
    pictures[2].save(tmp_path / "new.png")
    names = ["a.png", "b.png", "same.png", "resaved.jpg", "new.png", "absent.png"]
    rows = [[at, "train" if at < 2 else "test", name] for at, name in enumerate(names)]
    images = run("patient,split,file", rows, file="file").images
    assert images.identical.pairs == (("row 2 (train)", "row 4 (test)"),)
    assert images.similar.pairs == (("row 3 (train)", "row 5 (test)"),)
    assert images.unreadable == 1


def test_look_alikes_are_no_copies_but_a_mirrored_one_is(run, tmp_path):
    random = np.random.default_rng(0)
    anatomy = random.normal(128, 30, (24, 24))
    pictures = [
        Image.fromarray((anatomy + random.normal(0, 2, anatomy.shape)).astype(np.uint8)).resize((96, 96))
        for _ in range(30)
    ]
    for at, picture in enumerate([*pictures, ImageOps.mirror(pictures[0])]):
        picture.save(tmp_path / f"{at}.png")
    rows = [[at, "train" if at < 20 else "test", f"{at}.png"] for at in range(31)]
    assert run("patient,split,file", rows, file="file").images.similar.pairs == (
        ("row 2 (train)", "row 32 (test)"),
    )
