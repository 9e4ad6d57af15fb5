from folkmoot.envs.social.platform import Platform


def platform(feed_size=3, recommended=0):
    return Platform([("ann", "bob"), ("bob", "cat")], feed_size, recommended)


def texts(feed):
    return [post.text for post in feed]


def test_a_feed_is_the_newest_posts_of_followees_and_is_read_once():
    site = platform()
    for number in range(9):
        site.publish("bob", 1, "post", str(number))
    site.publish("cat", 1, "post", "not followed")
    assert texts(site.read("ann")) == ["6", "7", "8"]
    assert site.read("ann") == []


def test_a_reply_reaches_whom_it_answers_without_a_follow():
    site = platform()
    site.publish("dan", 1, "reply", "No.", site.publish("cat", 1, "post", "Yes?").id)
    assert texts(site.read("cat")) == ["No."] and site.read("ann") == []


def test_a_reply_brings_what_it_answers():
    site = platform()
    site.publish("bob", 1, "reply", "No.", site.publish("dan", 1, "post", "Yes?").id)
    assert texts(site.read("ann")) == ["Yes?", "No."]


def test_a_repost_brings_the_original_once_and_a_quote_brings_both():
    site = platform()
    first, second = (site.publish("cat", 1, "post", text) for text in ("one", "two"))
    for _ in range(2):
        site.publish("bob", 1, "repost", parent=first.id)
    site.publish("bob", 1, "quote", "Look.", second.id)
    assert [(post.author, post.text) for post in site.read("ann")] == [("cat", "one"), ("cat", "two"), ("bob", "Look.")]


def test_recommendations_are_the_newest_by_anyone_but_the_reader():
    site = platform(recommended=2)
    for author in ("cat", "dan", "eve", "ann"):
        site.publish(author, 1, "post", author)
    assert texts(site.read("ann")) == ["dan", "eve"]


def test_what_is_removed_or_muted_leaves_feeds_that_it_had_reached():
    site = platform(recommended=5)
    removed = site.publish("cat", 1, "post", "removed")
    site.publish("bob", 1, "quote", "kept", removed.id)
    site.publish("dan", 1, "post", "muted")
    site.removed.add(removed.id)
    site.muted.add("dan")
    assert texts(site.read("ann")) == ["kept"]
