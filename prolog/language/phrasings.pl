:- module(phrasings,
          [ phrased_meaning/5,          % +Scene, +Words, +It, -Named, -Meaning
            begins_phrased/2,           % +World, +Words
            addresses/2,                % +World, +Words
            with_blunders/3             % +Scene, +Meaning0, -Meaning
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/2, append/3, member/2, reverse/2]).
:- use_module(meanings, [verb_meaning/5]).
:- use_module(nouns, [noun_things/5]).
:- use_module(parser, [is_short/1, words_intent/2]).
:- use_module('../model/book', []).
:- use_module('../model/state', [carried/2, item_place/4, state_inside/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../rulebook', [allowed/6, is_action/1]).
:- use_module('../support/words', [words_phrase/2]).

/** <module> Sentences with two nouns, a topic or a code

Pure. A mechanic gives the shapes of its sentences by book:phrasing//2. They are
tried ahead of the plain grammar, and only in a world that uses the mechanic.
Whatever no mechanic intends anything by is left to that grammar.

  | thing(Thing), thing(Verb, Thing) | one thing in reach; Verb settles a tie |
  | things(Verb, Thing)              | each of a list, or of `all`            |
  | addressee(Who)                   | as thing(Who), for a character's name  |
  | words(Words)                     | any words at all                       |
*/

%   shape(?First, ?Key, ?Parts, ?Intent): First is the first word, or `_` before a slot.

term_expansion(shapes, Clauses) :-
    findall(shape(First, Key, [Part|Parts], Intent),
            ( phrase(book:phrasing(Key, Intent), [Part|Parts]),
              ( atom(Part) -> First = Part ; true )
            ),
            Clauses).

shapes.

%!  phrased_meaning(+Scene, +Words, +It:list, -Named:list, -Meaning) is semidet.
%
%   Words fit a mechanic's phrasing. Meaning is commands(Commands), or the slip
%   of a noun that names nothing here or more than one thing.

phrased_meaning(World-State, Words, It, Named, Meaning) :-
    world_value(World, format, Format),
    Format > 1,
    state_inside(State, none),
    is_short(Words),
    (   headed(World, Words, Intent)
    ->  (   Intent = do(Command)
        ->  Named-Meaning = []-commands([Command])
        ;   verb_meaning(World-State, Intent, It, Named, Meaning)
        )
    ;   shaped_meaning(World-State, Words, It, Named, Meaning)
    ).

% The grammar knows only the compass, so another direction is read as north and then put back.
headed(World, Words, Intent) :-
    world_value(World, headings, _),
    append(Start, Heading, Words),
    book:heading(Heading, World, Direction),
    append(Start, [north], Northward),
    words_intent(Northward, Read),
    (   Read = do(Command0)
    ->  Command0 =.. [Verb, north],
        Command =.. [Verb, Direction],
        Intent = do(Command)
    ;   Read = verb(toward(Verb, north), Noun),
        Intent = verb(toward(Verb, Direction), Noun)
    ),
    !.

%!  begins_phrased(+World, +Words) is semidet.
%
%   Words are a direction or have the shape of a phrasing that begins with a verb.

begins_phrased(World, [First|Words]) :-
    (   headed(World, [First|Words], _)
    ->  true
    ;   shape(First, Key, [Verb|Parts], _),
        Verb == First,
        world_value(World, Key, _),
        phrase(slots(Parts, World, _), Words)
    ->  true
    ).

shaped_meaning(World-State, Words, It, Named, Meaning) :-
    Words = [First|_],
    findall(Intent-Nouns,
            ( shape(First, Key, Parts, Intent),
              world_value(World, Key, _),
              phrase(slots(Parts, World, Nouns), Words)
            ),
            Readings),
    (   member(Intent-Nouns, Readings),
        resolved(Nouns, World-State, It, Choices, none),
        intended(Intent, Choices, World-State, Named, Commands)
    ->  Meaning = commands(Commands)
    ;   \+ ( member(_-[Noun|Nouns], Readings), resolved([Noun|Nouns], World-State, It, _, none) ),
        member(_-Nouns, Readings),
        is_worth_a_slip(Nouns, Words),
        reverse(Nouns, LastFirst),      % with no chest here, what is in it hardly matters
        resolved(LastFirst, World-State, It, _, Slip),
        Slip \= only_scenery(_)         % which may be the floor
    ->  Named-Meaning = []-slip(Slip)
    ).

% With one noun and a verb that it knows, the plain grammar finds the same fault.
is_worth_a_slip([Slot-_|Others], Words) :-
    once(( Others \== [] ; Slot = addressee(_) ; \+ words_intent(Words, _) )).

slots([], _, []) -->
    [].
slots([Part|Parts], World, Nouns) -->
    (   { atom(Part) }
    ->  [Part],
        { Nouns = Rest }
    ;   [Word], some(Words),
        (   { Part = words(Said) }
        ->  { Said = [Word|Words], Nouns = Rest }
        ;   { Part = addressee(_) -> addresses(World, [Word|Words]) ; true },
            { Nouns = [Part-[Word|Words]|Rest] }
        )
    ),
    slots(Parts, World, Rest).

some([]) --> [].
some([Word|Words]) --> [Word], some(Words).

%!  addresses(+World, +Words) is semidet.
%
%   Words could be a character's name, wherever that character is.

addresses(World, Words) :-
    world_member(World, all(character), Who),
    words_phrase(Words, Typed),
    world_member(World, phrases(Who), Phrase),
    forall(member(Word, Typed), memberchk(Word, Phrase)),
    !.

% Choices are Variable-Things for each noun. Slip is `none` if all were found.
resolved([], _, _, [], none).
resolved([Slot-Words|Nouns], Scene, It, Choices, Slip) :-
    slot(Slot, Verb, Thing, Number),
    noun_things(Scene, Verb, Words, It, Result),
    (   Result = slip(Found)
    ->  Slip = Found
    ;   Result = found(Things),
        (   Number == one,
            Things \= [_]
        ->  Slip = one_at_a_time
        ;   Choices = [Thing-Things|Rest],
            resolved(Nouns, Scene, It, Rest, Slip)
        )
    ).

slot(thing(Thing), examine, Thing, one).
slot(addressee(Thing), examine, Thing, one).
slot(thing(Verb, Thing), Verb, Thing, one).
slot(things(Verb, Thing), Verb, Thing, many).

% Of several things, those that would be refused are passed over, unless all would be.
intended(Intent, Choices, World-State, Named, Commands) :-
    findall(Each,
            ( chosen(Choices), once(book:intends(Intent, World, State, Each)) ),
            [First|Others]),
    (   Others \== [],
        include(is_promising(World-State), [First|Others], [One|More])
    ->  append([One|More], Steps)
    ;   Steps = First
    ),
    findall(Command, ( member(Step, Steps), command(Step, World-State, Command) ), Commands),
    ( Choices = [_-Named|_] -> true ; Named = [] ).

chosen([]).
chosen([Thing-Things|Choices]) :-
    member(Thing, Things),
    chosen(Choices).

is_promising(World-State, Steps) :-
    member(Step, Steps),
    command(Step, World-State, Command),
    !,
    allowed(World, State, player, Command, _, _).

% What has to be in hand is picked up first.
command(Step, World-State, Command) :-
    (   Step = holding(Item)
    ->  item_place(World, State, Item, _),
        \+ carried(State, Item),
        Command = take(Item)
    ;   Command = Step
    ).

%!  with_blunders(+Scene, +Meaning0, -Meaning) is det.
%
%   In a dark room with a `blunder` fact, what is tried in vain is a `grope`.

with_blunders(World-State, Meaning0, Meaning) :-
    (   world_value(World, blunders, _),
        allowed(World, State, player, own(grope), _, _),
        in_vain(Meaning0, World-State)
    ->  Meaning = commands([own(grope)])
    ;   Meaning = Meaning0
    ).

in_vain(slip(too_dark), _).
in_vain(commands([Command|_]), World-State) :-
    (   is_action(Command)
    ->  \+ allowed(World, State, player, Command, _, _)
    ;   memberchk(Command, [futile(_, _), idle(_), refused(_)])
    ).
