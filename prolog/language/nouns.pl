:- module(nouns,
          [ noun_things/5,              % +Scene, +Verb, +Words, +It, -Result
            is_a_name/2,                % +Scene, +Words
            noun_room/4,                % +World, +Rooms, +Words, -Result
            picked/3                    % +Words, +Choices, -Picked
          ]).
:- use_module(library(apply), [include/3, maplist/2]).
:- use_module(library(lists),
              [append/3, last/2, list_to_set/2, member/2, nth1/3, subtract/3]).
:- use_module('../support/articles', [same_noun/2]).
:- use_module('../support/words', [words_phrase/2]).
:- use_module('../model/book', []).
:- use_module('../model/state', [carried/2, is_with_warden/1, items_at/4, state_room/2]).
:- use_module('../model/table', [is_a/3, world_member/3, world_value/3]).
:- use_module(matching).
:- use_module(mentions, [describes/4, mention/3]).
:- use_module(parser, [count_word/2, direction_word/2]).
:- use_module(prose, [is_plural/2]).
:- use_module(view, [things_in_reach/3, visible_items/3]).

/** <module> What a noun phrase refers to

Pure. Only what is in reach is considered, so no guess gives away a thing
that the player has not seen. A Scene is World-State, and a Result is
found(Things) or slip(Slip).
*/

%!  noun_things(+Scene, +Verb, +Words, +It:list, -Result) is det.
%
%   Words are a list of nouns, and perhaps `except` and another. It holds the
%   lists of things that recent commands named, latest first, for pronouns.

noun_things(Scene, Verb, Words, It, Result) :-
    (   Words = [_, _|_],
        once(( append(Wanted, Tail, Words), exception(Tail, Except) )),
        Wanted \== []
    ->  listed_things(Wanted, Scene, Verb, It, All),
        listed_things(Except, Scene, Verb, It, Spared),
        all_but(All, Spared, Verb, Listed),
        (   Listed \= found(_),
            noun(Scene, Verb, Words, It, found(Things))
        ->  Result = found(Things)
        ;   Result = Listed
        )
    ;   noun(Scene, Verb, Words, It, Single),
        (   Single \= found(_),
            conjuncts(Words, [_, _|_])
        ->  listed_things(Words, Scene, Verb, It, Result)
        ;   Result = Single
        )
    ).

exception([but|Words], Words).
exception([except, for|Words], Words).
exception([except|Words], Words).
exception([apart, from|Words], Words).

all_but(All, Spared, Verb, Result) :-
    (   All-Spared = found(Things)-found(Others)
    ->  subtract(Things, Others, Wanted),
        some(Wanted, Verb, Result)
    ;   ( Spared = slip(_) -> Result = Spared ; Result = All )
    ).

some(Things, Verb, Result) :-
    ( Things == [] -> Result = slip(nothing_to(Verb)) ; Result = found(Things) ).

everything(take, World-State, Items) :-
    visible_items(World, State, Items).
everything(Verb, World-State, Items) :-
    memberchk(Verb, [drop, give, put, show]),
    items_at(World, State, carried, Items).
everything(examine, World-State, Things) :-
    things_in_reach(World, State, Things).

listed_things(Words, Scene, Verb, It, Result) :-
    conjuncts(Words, Nouns),
    each_thing(Nouns, Scene, Verb, It, [], Result).

each_thing([], _, _, _, Found, found(Things)) :-
    list_to_set(Found, Things).
each_thing([Noun|Nouns], Scene, Verb, It, Found0, Result) :-
    noun(Scene, Verb, Noun, It, Single),
    (   Single = found(Things)
    ->  append(Found0, Things, Found),
        each_thing(Nouns, Scene, Verb, It, Found, Result)
    ;   Result = Single
    ).

conjuncts(Words, Nouns) :-
    (   append(Noun, [Joiner|Rest], Words),
        memberchk(Joiner, [',', and])
    ->  conjuncts(Rest, Later)
    ;   Noun-Later = Words-[]
    ),
    (   Noun == []
    ->  Nouns = Later
    ;   Nouns = [Noun|Later]
    ).

noun(Scene, Verb, Words, It, Result) :-
    Scene = World-State,
    words_phrase(Words, Phrase),
    things_in_reach(World, State, Things),
    (   means_all(Words)
    ->  ( everything(Verb, Scene, All) -> some(All, Verb, Result) ; Result = slip(one_at_a_time) )
    ;   memberchk(Verb, [attack, talk]),
        ( world_member(World, phrases(warden), Phrase) ; Phrase == [it], is_at_bay(Scene, It) )
    ->  Result = found([warden])
    ;   named_things(Scene, Things, Phrase, Matches),
        \+ overshadowed(Scene, Things, Phrase, Matches)
    ->  likeliest(Matches, Verb, Scene, Likeliest),
        choice(Likeliest, World, Words, Result)
    ;   Phrase = [Word],
        pronoun(Word, Scene, Things, It, Meant)
    ->  Result = Meant
    ;   other_things(Scene, Verb, Things, Phrase, Found)
    ->  Result = found(Found)
    ;   counted(Scene, Verb, Things, Phrase, Counted)
    ->  Result = Counted
    ;   shortened(Scene, Verb, Phrase, Shortened)
    ->  Result = Shortened
    ;   unmatched(Scene, Things, Phrase, Slip),
        ( Slip \= only_scenery(_), is_body(Phrase) -> Result = found([me]) ; Result = slip(Slip) )
    ).

% With the Warden in the room, `kill it` is not about what was last picked up.
is_at_bay(_-State, It) :-
    is_with_warden(State),
    It = [[Thing]|_],
    carried(State, Thing).

is_body([Word]) :-
    member(Part, [arm, ear, eye, face, feet, finger, foot, hair, hand, head, leg, mouth, nose]),
    same_noun(Word, Part),
    !.

means_all([All|Rest]) :-
    memberchk(All, [all, everything]),
    memberchk(Rest, [[], [items], [things], [here]]).

% What is no thing's own name: the enemy, a plural, a detail.
other_things(World-_, _, _, Phrase, [warden]) :-
    names_warden(World, Phrase).
other_things(Scene, Verb, Things, Phrase, Found) :-
    Scene = World-_,
    (   plural_things(Scene, Things, Phrase, Matches)
    ->  (   named_details(Scene, Things, Phrase, [Detail]),
            world_value(World, phrases(Detail), Phrases),
            memberchk(Phrase, Phrases)
        ->  Found = [Detail]
        ;   likeliest(Matches, Verb, Scene, Found)
        )
    ;   named_details(Scene, Things, Phrase, Found)
    ).
other_things(World-_, _, Things, [Word], [Thing]) :-
    memberchk(Word, [inscription, lettering, letters, message, note, notice, sign, text, words,
                     writing]),
    findall(Each,
            ( member(Each, Things), is_a(World, scenery, Each), world_value(World, writing(Each), _) ),
            [Thing]).

% As in `its face`, `the rim of the altar` and `the overturned stool`.
shortened(Scene, Verb, Phrase, found([Thing])) :-
    Scene = World-_,
    \+ world_value(World, called(Phrase), _),
    length(Phrase, Length),
    between(2, 6, Length),
    once(with_head(Phrase, Head, Rest)),
    noun(Scene, Verb, Head, [], Result),
    (   Rest = owner([Who|Name])
    ->  (   noun(Scene, Verb, [Who|Name], [], found([Owner]))
        ->  (   Result = found([Thing]),
                ( Thing \= detail(me, _) ; Owner == me )
            ;   Thing = Owner,
                ( Verb == examine ; is_surface(Head) ; mention(Scene, Phrase, _) )
            )
        ;   Result = found([Thing]),
            ( memberchk(Who, [him, her]) ; mention(Scene, Phrase, _) )
        )
    ;   Result = found([Thing]),
        (   Rest = adjective(Word)
        ->  ( memberchk(Head, [[wall], [walls]]), direction_word(Word, _)
            ; picks_from_many(Word, World, Thing)
            ; describes(Scene, Word, Head, Thing)
            )
        ;   true
        )
    ),
    !.

% The nearest of some pillars is as good as any.
picks_from_many(Word, World, Thing) :-
    ( ordinal(Word, _) ; memberchk(Word, [left, right]) ; sub_atom(Word, _, _, 0, est) ),
    is_plural(World, Thing),
    \+ is_a(World, item, Thing).

% What anything has.
is_surface([Word]) :-
    memberchk(Word, [ back, base, bit, bottom, corner, edge, end, foot, front, handful, inside,
                      middle, part, piece, pinch, side, surface, top, underside
                    ]).

with_head([Word|Head], Head, owner(Who)) :-
    memberchk(Word-Who, [her-[her], his-[him], its-[], their-[], your-[]]).
with_head(Phrase, [Word|Head], owner([Who|Name])) :-
    ( append([Who|Name], [s, Word|Head], Phrase) ; append([Word|Head], [of, Who|Name], Phrase) ).
with_head([Word|Head], Head, adjective(Word)).

% As in `both cups`, `two of the nails` and `the second door`.
counted(Scene, Verb, Things, [Quantity|Words], Result) :-
    ( Words = [of|Phrase] -> true ; Phrase = Words ),
    Phrase \== [],
    quantity(Quantity, Count),
    plural_things(Scene, Things, Phrase, Matches),
    likeliest(Matches, Verb, Scene, Likeliest),
    length(Likeliest, Most),
    (   share(Count, Likeliest, Share)
    ->  Result = found(Share)
    ;   Scene = World-_,                % the third of some portraits
        Likeliest = [Many],
        \+ is_a(World, item, Many)
    ->  Result = found([Many])
    ;   Result = slip(too_few(Most))
    ).

quantity(Word, Count) :-
    (   memberchk(Word, [all, both, each, every])
    ->  Count = all
    ;   memberchk(Word, [any, either, another])
    ->  Count = 1
    ;   memberchk(Word, [last, latter, other])
    ->  Count = last
    ;   ordinal(Word, Position)
    ->  Count = nth(Position)
    ;   cardinal(Word, Count)
    ).

cardinal(Word, Number) :-
    count_word(Word, Number),
    Number > 0.

ordinal(former, 1).
ordinal(Word, Position) :-
    nth1(Position, [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth], Word).
ordinal(Word, Position) :-
    nth1(Position, ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'], Word).

share(all, Things, Things).
share(last, Things, [Thing]) :- last(Things, Thing).
share(nth(Position), Things, [Thing]) :- nth1(Position, Things, Thing).
share(Count, Things, Share) :-
    integer(Count),
    length(Things, Most),
    Count =< Most,
    length(Share, Count),
    append(Share, _, Things).

%!  picked(+Words, +Choices:list, -Picked:list) is semidet.
%
%   Words answer a question by place or number: `2`, `the first one`, `both`.
%   Picked is empty if there are not so many Choices.

picked(Words, Choices, Picked) :-
    subtract(Words, [the, of, them, number, those], Bare),
    ( Bare = [Word] ; Bare = [Word, one] ),
    ( cardinal(Word, Position) -> Count = nth(Position) ; quantity(Word, Count) ),
    !,
    ( share(Count, Choices, Share) -> Picked = Share ; Picked = [] ).

pronoun(Word, _, _, _, found([me])) :-
    memberchk(Word, [me, myself, self, yourself]).
pronoun(Word, Scene, Things, It, Result) :-
    memberchk(Word-Sort, [ it-thing, that-thing, this-thing, them-many, those-many, these-many,
                           both-many, him-male, her-female
                         ]),
    (   antecedent(Sort, Scene, Things, It, Meant)
    ->  (   member(Thing, Meant),
            \+ still_here(Thing, Scene, Things)
        ->  Result = slip(not_here(Thing))
        ;   Result = found(Meant)
        )
    ;   Result = slip(no_antecedent(Word))
    ).

antecedent(Sort, World-State, Things, It, Meant) :-
    (   member(Meant, It),
        answers_to(Sort, World, Meant),
        ( Meant == [warden], Sort \== thing -> is_with_warden(State) ; true )
    ;   memberchk(Sort, [thing, many]),
        It = [Meant|_]
    ;   memberchk(Sort, [male, female]),
        findall([Thing], ( member(Thing, Things), answers_to(Sort, World, [Thing]) ), [Meant])
    ;   world_value(World, warden, _),
        Meant = [warden],
        (   world_value(World, gender(warden), Gender)
        ->  Sort == Gender
        ;   Sort == male
        ;   Sort \== many,
            is_with_warden(State)
        ;   memberchk([warden], It)
        )
    ).

answers_to(thing, World, [Thing|_]) :-
    \+ world_value(World, gender(Thing), _).
answers_to(many, World, [Thing|Others]) :-
    ( Others == [] -> is_plural(World, Thing) ; true ).
answers_to(Gender, World, [Thing]) :-
    memberchk(Gender, [male, female]),
    (   world_value(World, gender(Thing), Known)
    ->  Known == Gender
    ;   ( Thing == warden ; is_a(World, character, Thing) )
    ->  true
    ;   world_value(World, grammar(Thing), grammar(proper, _)),
        Thing \== me
    ).

still_here(Thing, _-State, Things) :-
    state_room(State, Room),
    ( Thing = detail(Holder, _) -> true ; Holder = Thing ),
    memberchk(Holder, [me, warden, Room|Things]).

% Items of one name are all one to the player.
choice([Thing|Others], World, Words, Result) :-
    (   (   Others == []
        ;   world_value(World, name(Thing), Name),
            maplist(item_called(World, Name), [Thing|Others])
        )
    ->  Result = found([Thing])
    ;   Result = slip(which(Words, [Thing|Others]))
    ).

item_called(World, Name, Thing) :-
    is_a(World, item, Thing),
    world_value(World, name(Thing), Name).

likeliest(Matches, Verb, Scene, Likeliest) :-
    (   Matches = [_, _|_],
        include(suits(Verb, Scene), Matches, Suited),
        Suited \== []
    ->  Likeliest = Suited
    ;   Likeliest = Matches
    ).

suits(Verb, World-State, Thing) :-
    once(book:suits(Verb, Thing, World, State)).

%!  is_a_name(+Scene, +Words) is semidet.
%
%   Words name a thing in reach, as `oil lamp` may, where `scratch wall` only has its words.

is_a_name(World-State, Words) :-
    once(( Words = [_] ; world_value(World, called(Words), _) )),
    noun_things(World-State, examine, Words, [], found(_)).

%!  noun_room(+World, +Rooms:list, +Words, -Result) is det.
%
%   Words name one of Rooms. They may also be a misspelt direction.

noun_room(World, Rooms, Words, Result) :-
    words_phrase(Words, Phrase),
    (   named_rooms(World, Rooms, Phrase, Matches)
    ->  choice(Matches, World, Words, Result)
    ;   unmatched_room(World, Rooms, Phrase, Slip),
        Result = slip(Slip)
    ).
