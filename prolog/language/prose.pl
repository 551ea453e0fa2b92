:- module(prose,
          [ paragraphs/3,               % +World, +Drafts, -Paragraphs
            paragraphs_text/2,          % +Paragraphs, -Text
            is_plural/2                 % +World, +Id
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [list_to_set/2, member/2, nth1/3]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../support/articles', [name_class/2, plural/2]).
:- use_module('../support/templates', [reworded/3]).

/** <module> Articles, lists and capitals

Pure. Narration writes drafts, Style-Parts. A part is text, or one of:

  | the(Id), a(Id), name(Id) | a thing or a room; `me` and `warden` too |
  | each(Part, Ids, And)     | `each(a, Items, "and")` is a list        |
  | agree(Id, One, Many)     | "is" or "are", as suits the name of Id   |
  | it(Id), they(Id)         | "it" or "them", "she" or "they"          |
  | capital(Part)            | Part, to begin a sentence                |
  | toward(D), from(D)       | "to the east", "from below"              |
  | count(N, Noun)           | "1 turn", "2 turns"                      |

A paragraph is Style-Text. The styles are title, plain, danger, good, refusal,
note, and art for text whose lines must not be wrapped.
*/

%!  paragraphs(+World, +Drafts:list, -Paragraphs:list) is det.
%
%   Paragraphs are Drafts with their parts worded, and then as World rewords
%   them. Empty ones are dropped.

paragraphs(World, Drafts, Paragraphs) :-
    drafts_paragraphs(Drafts, World, Paragraphs).

drafts_paragraphs([], _, []).
drafts_paragraphs([Style-Parts|Drafts], World, Paragraphs) :-
    parts_text(Parts, World, Usual),
    (   world_value(World, rewordings, Templates)
    ->  reworded(Templates, Usual, Text)
    ;   Text = Usual
    ),
    (   Text == ""
    ->  Paragraphs = Rest
    ;   Paragraphs = [Style-Text|Rest]
    ),
    drafts_paragraphs(Drafts, World, Rest).

parts_text(Parts, World, Text) :-
    parts(Parts, World, Pieces, []),
    atomics_to_string(Pieces, Text).

parts([], _) -->
    [].
parts([Part|Parts], World) -->
    (   { atomic(Part) }
    ->  [Part]
    ;   part(Part, World)
    ),
    parts(Parts, World).

part(name(Id), World) -->
    { Id = called(Name) -> true ; world_value(World, name(Id), Name) },
    [Name].
part(the(Id), World) -->
    { grammar(World, Id, Class, A) },
    ( { A == none ; Class == proper } -> [] ; ["the "] ),
    part(name(Id), World).
part(a(Id), World) -->
    (   { Id = Count*Twin }
    ->  { world_value(World, name(Twin), Name), plural(Name, Names) },
        ( { nth1(Count, [one, two, three, four, five, six], Word) } -> [Word] ; [Count] ),
        [" ", Names]
    ;   { grammar(World, Id, Class, A) },
        (   { A == none ; memberchk(Class, [proper, unique]) }
        ->  part(the(Id), World)
        ;   ( { Class == common } -> [A] ; ["some "] ),
            part(name(Id), World)
        )
    ).
part(agree(Id, One, Many), World) -->
    ( { is_plural(World, Id) } -> [Many] ; [One] ).
part(it(Id), World) -->
    { pronouns(World, Id, _-Object) },
    [Object].
part(they(Id), World) -->
    { pronouns(World, Id, Subject-_) },
    [Subject].
part(each(Form, Ids, And), World) -->
    { Form == a, Ids = [_, _|_] -> twins_counted(Ids, World, Listed) ; Listed = Ids },
    each(Listed, Form, And, World).
part(parts(Parts), World) -->
    parts(Parts, World).
part(capital(Part), World) -->
    { parts_text([Part], World, Text),
      sub_string(Text, 0, 1, After, First),
      sub_string(Text, 1, After, 0, Rest),
      string_upper(First, Capital)
    },
    [Capital, Rest].
part(toward(Direction), World) -->
    (   { whereabouts(World, Direction, Where) }
    ->  [Where]
    ;   ["to the ", Direction]
    ).
part(from(Direction), World) -->
    (   { whereabouts(World, Direction, Where) }
    ->  { string_concat("to ", Side, Where) -> true ; Side = Where },
        ["from ", Side]
    ;   ["from the ", Direction]
    ).
part(count(Number, Noun), _) -->
    [Number, " ", Noun],
    ( { Number =:= 1 } -> [] ; ["s"] ).

whereabouts(World, Direction, Where) :-
    (   world_value(World, drawn(Direction), _)
    ->  world_value(World, name(Direction), Where)
    ;   memberchk(Direction-Where, [up-"above", down-"below", in-"inside", out-"outside"])
    ).

each([Id|Ids], Form, And, World) -->
    { Part =.. [Form, Id] },
    part(Part, World),
    (   { Ids == [] }
    ->  []
    ;   ( { Ids = [_] } -> [" ", And, " "] ; [", "] ),
        each(Ids, Form, And, World)
    ).

% "Two nails", and not "a nail and a nail".
twins_counted(Ids, World, Listed) :-
    maplist(likeness(World), Ids, Likenesses),
    (   sort(Likenesses, Distinct),
        \+ msort(Likenesses, Distinct)
    ->  list_to_set(Likenesses, Firsts),
        maplist(counted(World, Ids), Firsts, Listed)
    ;   Listed = Ids
    ).

likeness(World, Id, Likeness) :-
    (   grammar(World, Id, common, A),
        A \== none
    ->  world_value(World, name(Id), Likeness)
    ;   Likeness = Id
    ).

counted(World, Ids, Likeness, Listed) :-
    findall(Id, ( member(Id, Ids), likeness(World, Id, Likeness) ), [First|Twins]),
    length([First|Twins], Count),
    ( Count =:= 1 -> Listed = First ; Listed = Count*First ).

grammar(_, called(Name), Class, "a ") :-        % in the player's own words
    !,
    name_class(Name, Guessed),
    Class = Guessed.
grammar(World, Id, Class, A) :-
    world_value(World, grammar(Id), grammar(Guessed, A)),
    ( world_value(World, noun(Id), Stated) -> Class = Stated ; Class = Guessed ).

%!  is_plural(+World, +Id) is semidet.
%
%   The name of Id is a plural, such as "matches".

is_plural(World, Id) :-
    grammar(World, Id, plural, _).

pronouns(World, Id, Pronouns) :-
    (   world_value(World, gender(Id), Gender)
    ->  memberchk(Gender-Pronouns, [male-("he"-"him"), female-("she"-"her")])
    ;   is_plural(World, Id)
    ->  Pronouns = "they"-"them"
    ;   Pronouns = "it"-"it"
    ).

%!  paragraphs_text(+Paragraphs:list, -Text:string) is det.
%
%   Text is Paragraphs, a line each, with a blank line above a later title.

paragraphs_text([], "").
paragraphs_text([_-First|Paragraphs], Text) :-
    later_lines(Paragraphs, Pieces),
    atomics_to_string([First|Pieces], Text).

later_lines([], []).
later_lines([Style-Text|Paragraphs], [Break, Text|Pieces]) :-
    ( Style == title -> Break = "\n\n" ; Break = "\n" ),
    later_lines(Paragraphs, Pieces).
