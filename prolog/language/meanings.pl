:- module(meanings,
          [ verb_meaning/5,             % +Scene, +Intent, +It, -Named, -Meaning
            as_called/4                 % +Command, +Noun, +Scene, -Worded
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, last/2]).
:- use_module(mentions, [mention/3]).
:- use_module(nouns, [noun_things/5]).
:- use_module(parser, [direction_word/2, second_noun/4]).
:- use_module('../model/book', []).
:- use_module('../model/table', [is_a/3, world_member/3, world_value/3]).
:- use_module('../rulebook', [is_action/1]).
:- use_module('../support/articles', [same_noun/2]).
:- use_module('../support/words', [text_words/2, words_phrase/2]).

/** <module> A verb and its things as canonical commands

Pure. Loose verbs take their meaning from the thing: to `use` a key is to
turn it, and to `open` a book is to read it. No word of a command is passed
over unless it changes nothing.
*/

%!  verb_meaning(+Scene, +Intent, +It:list, -Named:list, -Meaning) is det.
%
%   Meaning is commands(Commands) or slip(Slip) for the Intent verb(Verb, Noun).
%   Named are the things that it was about.

verb_meaning(Scene, verb(Verb, Noun), _, [], Meaning) :-
    ( Noun == [] ; book:topical(Verb) ),
    !,
    (   meant(Verb, none, Scene, Commands)
    ->  Meaning = commands(Commands)
    ;   Meaning = slip(missing(Verb))
    ).
verb_meaning(_, verb(search, [Word]), _, [], commands([search(Word)])) :-
    memberchk(Word, [astar, wastar, gbf, ehs, bfs, ids, sat]),
    !.
verb_meaning(Scene, verb(Verb, Noun), It, Named, Meaning) :-
    noun_things(Scene, Verb, Noun, It, Whole),
    (   Whole \= found(_),
        with_more(Verb, Noun, Scene, It, Parted, Fuller)
    ->  Result-Sense = Parted-Fuller
    ;   Whole \= found(_),
        second_noun(Noun, [], _, [_|_])         % as in `write with the pen`
    ->  Result-Sense = slip(missing(Verb))-Verb
    ;   Result-Sense = Whole-Verb
    ),
    (   Result = found(Named)
    ->  maplist(commands(Sense, Scene), Named, Bare),
        (   Named = [_, _|_],
            memberchk(Sense, [examine, read, search])
        ->  maplist(under_its_name, Named, Bare, Lists)
        ;   Bare = [[Command]],
            as_called(Command, Noun, Scene, Worded)
        ->  Lists = [[Worded]]
        ;   Lists = Bare
        ),
        append(Lists, Commands),
        Meaning = commands(Commands)
    ;   Result = slip(only_scenery(Phrase)),
        memberchk(Verb, [examine, search]),
        mention(Scene, Phrase, Sentence)
    ->  Named-Meaning = []-commands([mentioned(Sentence)])
    ;   Named-Meaning = []-Result
    ).

under_its_name(Thing, Commands, [heading(Thing)|Commands]).

%!  as_called(+Command, +Noun:list, +Scene, -Worded) is semidet.
%
%   One piece of scenery may stand for several nouns. Worded keeps to the one that was typed.

as_called(Command, Noun, World-_, Worded) :-
    memberchk(Command-Worded, [ futile(Verb, Thing)-futile(Verb, called(Name)),
                                take(Thing)-refused(fixed(called(Name)))
                              ]),
    is_fixture(World, Thing),
    \+ world_value(World, grammar(Thing), grammar(proper, _)),
    ( second_noun(Noun, [], _, Bare) -> true ; Bare = Noun ),
    words_phrase(Bare, Phrase),
    last(Phrase, Head),
    once(( world_member(World, phrases(Thing), Known),
           ( Phrase == Known ; Phrase == [Head], last(Known, Last), same_noun(Head, Last) )
         )),
    world_value(World, name(Thing), Own),
    text_words(Own, OwnWords),
    \+ memberchk(Head, OwnWords),
    atomic_list_concat(Phrase, ' ', Atom),
    atom_string(Atom, Name).

is_fixture(World, Thing) :-
    world_value(World, kind(Thing), Kind),
    memberchk(Kind, [scenery, detail, hiding_place, lever, chamber]).

% As in `push against door`, `unlock door with key`, `ask cook about stew` and `push crate north`.
with_more(Verb, Noun, Scene, It, Result, Verb) :-
    second_noun(Noun, [], Preposition, [Word|Words]),
    \+ memberchk(Preposition, [about, using, with]),
    Verb-Preposition \== talk-for,
    \+ memberchk(Verb, [drop, give, put, show, take, throw, tie, use]),
    !,
    noun_things(Scene, Verb, [Word|Words], It, Result).
with_more(Verb, Noun, Scene, It, Result, Sense) :-
    second_noun(Noun, Object, Preposition, Second),
    !,
    (   Object == []
    ->  Verb == attack,
        First = found([warden])
    ;   noun_things(Scene, Verb, Object, It, First)
    ),
    (   Second \== [],
        memberchk(Verb, [drop, put, throw]),
        is_the_floor(Second)
    ->  Result-Sense = First-drop
    ;   Verb-Preposition = read-in,
        noun_things(Scene, read, Second, It, found([Book])),
        Scene = World-_,
        world_value(World, writing(Book), _)
    ->  Result-Sense = found([Book])-read
    ;   ( Second == [] ; changes_nothing(Verb, Preposition, Second, Scene) )
    ->  Result-Sense = First-Verb
    ;   ( memberchk(Preposition, [with, using]) -> Role = drop ; Role = examine ),
        noun_things(Scene, Role, Second, It, Others),
        (   First = found(_),
            Others = found([Other|_])
        ->  Result-Sense = First-with(Verb, Preposition, Other)
        ;   First-Others = slip(which(_, Locks))-found([Key]),
            memberchk(Verb, [lock, open, unlock]),
            include(opens(Scene, Key), Locks, [Lock])
        ->  Result-Sense = found([Lock])-with(Verb, Preposition, Key)
        ;   Others = slip(only_scenery(_)),
            says_where(Verb, Preposition)
        ->  Result-Sense = First-Verb
        ;   ( Others = slip(_), First \= slip(unseen(_, _)) -> Result = Others ; Result = First )
        )
    ).
with_more(Verb, Noun, Scene, It, Result, Sense) :-
    memberchk(Verb, [push, pull, turn]),
    append(Object, [Word], Noun),
    direction_word(Word, Direction),
    noun_things(Scene, Verb, Object, It, First),
    (   First = found([Thing|_]),
        \+ memberchk(Direction, [up, down])
    ->  Result = slip(immovable(Thing))
    ;   Result-Sense = First-Verb
    ).

opens(World-_, Key, Lock) :-
    world_value(World, key(Lock), Key).

changes_nothing(Verb, Preposition, Second, World-_) :-
    words_phrase(Second, Phrase),
    (   memberchk(Verb-Preposition, [ talk-_, greet-_, read-_, write_on-_, examine-for,
                                      search-for, set-to, turn-to
                                    ])
    ;   Verb == take,
        is_the_floor(Phrase)
    ;   Verb == use,
        memberchk(Phrase, [[wound], [wounds], [injuries], [bruises]])
    ;   memberchk(Verb, [close, enter, examine, lock, open, unlock]),       % the door to the yard
        Preposition == to,
        ( Phrase = [Word], direction_word(Word, _) ; names_a_room(World, Phrase) )
    ),
    !.

is_the_floor(Words) :-
    words_phrase(Words, [Word]),
    memberchk(Word, [carpet, deck, flagstones, floor, ground, here, room]).

names_a_room(World, Phrase) :-
    world_member(World, called(Phrase), Room),
    is_a(World, room, Room).

% An item lies in its room, so it is as much on one piece of scenery as on another.
says_where(take, Preposition) :-
    memberchk(Preposition, [beside, from, in, off, on]).
says_where(drop, Preposition) :-
    memberchk(Preposition, [at, beside, on, onto, upon]).
says_where(Verb, Preposition) :-
    \+ memberchk(Verb, [drop, give, put, show, take, throw, tie, use]),
    memberchk(Preposition, [at, beside, from, in, on]).

commands(Verb, Scene, Thing, Commands) :-
    (   meant(Verb, Thing, Scene, Meant)
    ->  Commands = Meant
    ;   Verb = with(set, Preposition, Other)
    ->  commands(with(put, Preposition, Other), Scene, Thing, Commands)
    ;   Verb = with(put, _, Other),     % a hand in the water
        ( Thing == me ; Thing = detail(me, _) )
    ->  commands(touch, Scene, Other, Commands)
    ;   Verb = with(Plain, Preposition, Other)
    ->  commands(Plain, Scene, Thing, Alone),
        with_second(Plain, Preposition, Other, Scene, Thing, Alone, Commands)
    ;   Scene = World-State,
        atom(Verb),
        Plain =.. [Verb, Thing],
        ( is_action(Plain) ; book:reply(Plain, World, State, _) )
    ->  Commands = [Plain]
    ;   Commands = [futile(Verb, Thing)]
    ).

% Alone is what the command would mean without its second noun, Other.
with_second(Verb, Preposition, Other, World-_, Thing, Alone, Commands) :-
    last(Alone, Command),
    (   memberchk(Preposition, [with, using])
    ->  (   wrong_tool(Command, Other, World)
        ->  Commands = [refused(wrong_tool(Other, Thing))]
        ;   Commands = Alone
        )
    ;   says_where(Verb, Preposition),
        is_fixture(World, Other)
    ->  ( Verb == drop -> Commands = [no_place(Other)|Alone] ; Commands = Alone )
    ;   ( memberchk(Verb, [drop, give, put, show, throw, tie, use]) ; is_action(Command) ),
        ( Other = detail(Whole, _) -> true ; Whole = Other ),
        \+ second_fits(Command, Whole, World)
    ->  Commands = [futile(with(Verb, Preposition, Other), Thing)]
    ;   Commands = Alone
    ).

wrong_tool(attack, Tool, World) :-
    \+ world_value(World, weapon(Tool), _).
wrong_tool(Command, Tool, World) :-
    memberchk(Command, [lock(Door), unlock(Door)]),
    world_value(World, key(Door), Key),
    Tool \== Key.

second_fits(attack, warden, _).
second_fits(use(Item), me, World) :- world_value(World, healing(Item), _).
second_fits(lock(Door), Door, _).
second_fits(unlock(Door), Door, _).

% An idle remark gives way to any other meaning.
meant(Verb, Thing, World-State, Commands) :-
    findall(Each, book:means(Verb, Thing, World, State, Each), Meanings),
    (   exclude(subsumes_term(idle(_)), Meanings, [Deed|Deeds])
    ->  last([Deed|Deeds], Meaning)
    ;   Meanings = [Meaning|_]
    ),
    (   Meaning = as(Other)
    ->  (   Thing == none
        ->  meant(Other, none, World-State, Commands)
        ;   commands(Other, World-State, Thing, Commands)
        )
    ;   is_list(Meaning)
    ->  Commands = Meaning
    ;   Commands = [Meaning]
    ).
