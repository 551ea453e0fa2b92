:- module(sentences,
          [ line_sentences/3,           % +World, +Line, -Sentences
            first_clause/4              % +World, +Words, -First, -Rest
          ]).
:- use_module(library(lists), [append/3, last/2]).
:- use_module('../support/words', [text_words/2, words_phrase/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module(matching, [names_warden/2]).
:- use_module(own_replies, [reply_verb/4]).
:- use_module(own_words, [begins_own/2]).
:- use_module(phrasings, [addresses/2, begins_phrased/2]).
:- use_module(parser, [takes_a_name/1, words_intent/2]).

/** <module> Where one command on a line ends and the next begins

Pure.
*/

%!  line_sentences(+World, +Line, -Sentences:list) is det.
%
%   Sentences are sentence(Words, Text) for each part of Line between full
%   stops, semicolons or `then`. Commas stay among the Words, as ','.

line_sentences(World, Line, Sentences) :-
    string_lower(Line, Lower),
    atomic_list_concat(Parts, ' then ', Lower),
    parts_sentences(Parts, World, Sentences).

parts_sentences([], _, []).
parts_sentences([Part|Parts], World, Sentences) :-
    split_string(Part, ";!?\n", "", Clauses),
    clauses_sentences(Clauses, World, Sentences, Rest),
    parts_sentences(Parts, World, Rest).

clauses_sentences([], _) -->
    [].
clauses_sentences([Clause|Clauses], World) -->
    { split_string(Clause, ".", "", [Piece|Pieces]) },
    pieces_sentences(Pieces, Piece, World),
    clauses_sentences(Clauses, World).

pieces_sentences([], Text, _) -->
    sentence(Text).
pieces_sentences([Next|Pieces], Text, World) -->
    (   { dot_is_inside(World, Text, Next) }
    ->  { atomics_to_string([Text, ".", Next], Joined) },
        pieces_sentences(Pieces, Joined, World)
    ;   sentence(Text),
        pieces_sentences(Pieces, Next, World)
    ).

% As in `take St. Mary's key`, `ask Mrs. White` and `save v1.2`.
dot_is_inside(World, Before, After) :-
    text_words(Before, [First|Words]),
    last([First|Words], Last),
    (   takes_a_name(First)
    ->  name_goes_on(Before, After)
    ;   memberchk(Last, [col, dr, mr, mrs, ms, prof, rev, sgt, st])
    ->  true
    ;   text_words(After, [Next|_]),
        world_value(World, dotted(Last, Next), _)
    ).

% `save Ch. 2` and `save "Dr. No"` are one command each, and `save one. wait` is two.
name_goes_on(Before, After) :-
    (   \+ sub_string(After, 0, _, _, " ")
    ;   text_words(After, [Number|_]),
        integer(Number)
    ;   split_string(Before, "\"", "", [_, _])
    ).

sentence(Text) -->
    { split_string(Text, ",", "", Pieces),
      comma_words(Pieces, Padded),
      trimmed(Padded, Words)
    },
    (   { Words == [] }
    ->  []
    ;   [sentence(Words, Text)]
    ).

comma_words([Piece|Pieces], Words) :-
    text_words(Piece, Own),
    (   Pieces == []
    ->  Words = Own
    ;   append(Own, [','|Rest], Words),
        comma_words(Pieces, Rest)
    ).

trimmed([], []).
trimmed([Word|Words], Trimmed) :-
    (   padding(Word)
    ->  trimmed(Words, Trimmed)
    ;   Trimmed = [Word|Rest],
        trimmed_end(Words, Rest)
    ).

trimmed_end([], []).
trimmed_end([Word|Words], Trimmed) :-
    trimmed_end(Words, Rest),
    (   Rest == [],
        padding(Word)
    ->  Trimmed = []
    ;   Trimmed = [Word|Rest]
    ).

padding(please).
padding(Word) :-
    joiner(Word).

joiner(',').
joiner(and).
joiner(then).

%!  first_clause(+World, +Words, -First, -Rest) is det.
%
%   Rest is a further command joined on by a comma or `and`, as in `take it
%   and go east`, or else `[]`. A list of nouns is not split.

first_clause(World, Words, First, Rest) :-
    (   Words = [Verb|Noun],
        append(First0, [Joiner|After], Words),
        joiner(Joiner),
        \+ takes_a_name(Verb),
        trimmed(After, Rest0),
        up_to_joiner(Rest0, Next),
        (   words_intent(Next, _) ; begins_own(World, Next) ; reply_verb(World, Next, _, _)
        ;   begins_phrased(World, Next)
        ),
        \+ addresses(World, First0),
        \+ names_something(World, Next),
        \+ ( Next = [Word], world_value(World, item_word(Word), _) ),
        \+ ( Joiner == ',', is_a_name(World, First0) ),
        \+ names_something(World, Noun)
    ->  trimmed(First0, First),
        Rest = Rest0
    ;   First = Words,
        Rest = []
    ).

up_to_joiner([], []).
up_to_joiner([Word|Words], Start) :-
    (   joiner(Word)
    ->  Start = []
    ;   Start = [Word|Rest],
        up_to_joiner(Words, Rest)
    ).

% As in `porter, hello`.
is_a_name(World, Words) :-
    \+ words_intent(Words, _),
    ( names_something(World, Words) ; words_phrase(Words, Phrase), names_warden(World, Phrase) ).

names_something(World, Words) :-
    words_phrase(Words, Phrase),
    world_value(World, called(Phrase), [Id|_]),
    \+ world_value(World, kind(Id), direction).
