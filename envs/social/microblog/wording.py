"""The microblog's words."""

from .. import platform_game

TEMPLATES = platform_game.TEMPLATES | {
    "rules": "You are on a social network, where each post has a number. Write in your own voice. Posts may have "
    "#hashtags and @names.",
    "persona": "You are {name}: {traits}.",
    "bio": "Your profile: {bio}",
    "recalled": "You once posted: {text}",
    "language": "You write in {language}.",
    "toxicity": "How toxic you are: {toxicity}.",
    "mentioned": "Post {id} mentions you.",
    "found": "You searched for {query}, and found {ids}.",
    "latest_news": "In the news: {ids}.",
    "picture": "A picture that you could post shows: {text}",
    "act": "Your mind is on {topics}. What do you post or do, {name}?",
    "suggest": "{other} is suggested to you, with {traits}. Do you follow?",
    "rules_page": "You run a news page on a social network. Tell each article in one short post, and name its topics "
    "in a word or two each, with commas between them.",
    "article": "{title} | {summary}",
    "report": "What do you post, {name}?",
    "rules_annotator": "You label each post with the emotion that it shows most: {emotions}.",
    "label": "Label these posts.",
    "rules_viewer": "You describe pictures.",
    "describe": "Say in one sentence what this picture shows.",
    "rules_fetcher": "You fetch feeds.",
    "fetch": "What is new in {feed}?",
    # For the record alone.
    "opening": "{name}, at the start: {counts}.",
    "end": "In all: {counts}.",
    "with_picture": "{post} (With a picture: {text})",
    "reacted": "[{reaction}s {other}'s {id}]",
    "followed": "[{verb}s {other}]",
    "voted": "[votes {vote}]",
    "declined": "[does not follow {other}]",
    "fetched": "[new articles for {page}: {count}]",
    "dead": "[cannot read the feed of {page}, {feed}]",
    "labelled": "[{labels}]",
    "left": "{name} leaves.",
}
