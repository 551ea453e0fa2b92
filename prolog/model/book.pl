:- module(book,
          [ op(800, xfx, else),
            op(800, xfx, +=)
          ]).

/** <module> The headings of the rulebook

Pure. A mechanic is one file in `rulebook/` that adds clauses under any of the
headings below. The rest of the engine reads the headings, and names no
mechanic. `rulebook/levers.pl` is a short example that uses most of them.

## What a world may say

  - fact(Shape, Identity): a fact, with a type for each argument. Two clash if
    their first Identity arguments are equal; `many` never do. A type is one
    that a kind lists, such as `room`, `item` or `barrier`, or one of
    authoring/schema.pl, such as `text` or `amount`.
  - form(Type, Shape): a `condition`, an `effect` or a `topic` of prose.
  - kind(Kind, Types): the fact Kind declares an id, which has these Types.
  - value(Fact, Key, Value), listed(Fact, Key, Value): what the world's table
    holds for Fact, alone or in a list.
  - implies(Fact, Other): the table is filled as if the world had said Other too.
  - claim(Fact, Claim): no two facts may make the same Claim.
  - fault(Fact, World, Words): World is refused. doubt/3 is only a warning.

## Rules, in the language of logic.pl

  - given(Relation, World): a condition that never changes during a game.
    uses(Key) holds if the world's table has Key: elsewhere the action does not exist.
  - condition(Condition, Actor, Meaning), effect(Effect, Actor, Meaning).
  - action(Head, Actors, Conditions, Effects, Event) takes one turn. An actor
    is `player`, `warden`, or `warden as Step` if its plans spell the action
    otherwise. `Condition else Refusal` names what the player is told. Actions
    may share a Head, and the first that is allowed is done.
  - shields(World, Condition): code that hurts the player hurts less while it holds.
  - forgettable(Mark): kept only in a world whose conditions ask about it.

## The Warden's PDDL

  - predicate(Signature, Condition): its arguments stand for the variables of
    Condition in order, and each is Type or Label-Type. A Type is a given.
    Written Key:Signature, it is declared only where uses(Key) holds.
  - gloss(Step, Comment): the comment above an action.

## Words

  - verb(Verb)//: the words before a noun. It means the action Verb(Thing),
    unless means(Verb, Thing, World, State, Command) holds; a later file's
    meaning comes first. Thing is `none` if there was no noun. Command may be a list,
    or as(Other) for what that verb means. With a second noun, Verb is
    with(Verb, Preposition, Second).
  - topical(Verb): whatever follows Verb is talk, and no noun.
  - aimed(Verb, Nouns): Verb also takes a direction, after 0 or 1 nouns. It is then
    the command Verb(Direction), or the verb toward(Verb, Direction).
  - command(Command)//: words that need no noun.
  - phrasing(Key, Intent)//: a whole sentence, with the slots of language/phrasings.pl,
    in a world that uses(Key). intends(Intent, World, State, Commands) gives its meaning,
    and spelt(Command, World, Words) writes a command back, with the(Id) for a thing.
  - heading(Words, World, Direction): a direction that is not on the compass.
  - suits(Verb, Thing, World, State): of two namesakes, Thing is the likelier.
  - reply(Command, World, State, Event): the answer to one that takes no turn.

## Prose, in the drafts and parts of language/prose.pl

  - told(Event, World, State)//: drafts. also(Event) stands for those of
    another, and Style-own(Topic, Parts) gives way to the world's own prose.
  - refusal(Refusal, World, State)//: parts.
  - sight(Fixture, World, State, Draft) is told on looking round, and
    trait(Thing, World, State, Draft) on examining.
  - help(World, Line).
  - hint(Action, Place, Parts): a nudge. Place is at(Where), and the part Where
    says where; or `anywhere`, if Action is no reason to go to a room.
*/

:- multifile
    fact/2, form/2, kind/2, value/3, listed/3, implies/2, claim/2, fault/3, doubt/3,
    given/2, condition/3, effect/3, action/5, forgettable/1, shields/2,
    predicate/2, gloss/2,
    verb//1, aimed/2, topical/1, means/5, command//1, suits/4, reply/4,
    phrasing//2, intends/4, spelt/3, heading/3,
    told//3, refusal//3, sight/4, trait/4, help/2, hint/3.
