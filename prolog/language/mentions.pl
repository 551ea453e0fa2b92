:- module(mentions,
          [ mention/3,                  % +Scene, +Phrase, -Sentence
            mentioned_elsewhere/3,      % +Scene, +Phrase, -Room
            describes/4                 % +Scene, +Adjective, +Noun, +Thing
          ]).
:- use_module(library(lists), [last/2, member/2]).
:- use_module('../model/logic', [holds/3]).
:- use_module('../model/state', [state_room/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../support/articles', [same_noun/2]).
:- use_module('../support/words', [text_words/2]).
:- use_module(parser, [is_short/1, preposition//1]).
:- use_module(view, [things_in_reach/3]).

/** <module> Words that the player took from the prose

Pure. No author names everything that the prose mentions, and the game should
not deny what it has just described.
*/

%!  mention(+Scene, +Phrase, -Sentence:string) is semidet.
%
%   Sentence is the first in sight to speak of Phrase. Prose may speak of a
%   room, or of a thing that has gone, and that does not count.

mention(World-State, Phrase, Sentence) :-
    \+ ( world_member(World, called(Phrase), Namesake),
         may_be_elsewhere(World, Namesake)
       ),
    spoken_of(World-State, Phrase, Sentence).

%!  mentioned_elsewhere(+Scene, +Phrase, -Room) is semidet.
%
%   Phrase is the name of another Room, which the prose in sight speaks of.

mentioned_elsewhere(World-State, Phrase, Room) :-
    world_member(World, called(Phrase), Room),
    world_value(World, kind(Room), room),
    spoken_of(World-State, Phrase, _),
    !.

spoken_of(World-State, Phrase, Sentence) :-
    is_short(Phrase),
    last(Phrase, Head),
    is_full_word(Head),
    prose_in_sight(World, State, Text),
    split_string(Text, ".", " \n\"", Sentences),
    member(Bare, Sentences),
    text_words(Bare, Words),
    forall(member(Word, Phrase), in_some_form(Word, Words)),
    !,
    string_concat(Bare, ".", Sentence).

may_be_elsewhere(World, Thing) :-
    (   world_value(World, kind(Thing), Kind),
        memberchk(Kind, [character, item, room])
    ;   world_member(World, fleeting, Thing)
    ).

in_some_form(Word, Words) :-
    member(Known, Words),
    ( same_noun(Word, Known) ; same_stem(Word, Known) ),
    !.

% What has rusted is rusty, and what is daubed is a daub.
same_stem(Word, Known) :-
    atom(Known),
    atom_concat(Stem, ed, Known),
    atom_length(Stem, Length),
    Length > 3,
    ( Word == Stem ; atom_concat(Stem, y, Word) ).

%!  describes(+Scene, +Adjective, +Noun:list, +Thing) is semidet.
%
%   The prose has Adjective in one sentence with Noun, or in its account of Thing. For
%   scenery, anywhere in sight will do.

describes(World-State, Adjective, Noun, Thing) :-
    is_full_word(Adjective),
    (   ( Described = Thing ; Thing = detail(Described, _), Described \== me ),
        \+ world_value(World, kind(Described), room),
        ( world_value(World, text(Described), Text) ; world_value(World, name(Described), Text) ),
        text_words(Text, Words),
        memberchk(Adjective, Words)
    ;   mention(World-State, [Adjective|Noun], _)
    ;   world_value(World, kind(Thing), scenery),
        mention(World-State, [Adjective], _)
    ),
    !.

is_full_word(Word) :-
    \+ memberchk(Word, [a, an, and, is, no, not, of, or, the, you]),
    \+ phrase(preposition(_), [Word]).

prose_in_sight(World, State, Text) :-
    is_lit(World, State),
    state_room(State, Room),
    things_in_reach(World, State, Things),
    (   member(Described, [Room|Things]),
        world_value(World, text(Described), Text)
    ;   world_member(World, remarks(Room), Conditions-Text),
        holds(Conditions, World, State)
    ;   member(Holder, [Room|Things]),
        world_member(World, details(Holder), Detail),
        world_value(World, text(Detail), Text)
    ).
