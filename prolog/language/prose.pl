:- module(prose,
          [ paragraphs/3,               % +World, +Drafts, -Paragraphs
            paragraphs_text/2           % +Paragraphs, -Text
          ]).
:- encoding(utf8).
:- use_module('../model/table', [world_value/3]).

/** <module> Articles, lists and capitals

Pure. Narration writes drafts, Style-Parts. A part is text, or one of:

  | the(Id), a(Id), name(Id) | a thing or a room; `me` and `warden` too |
  | each(Part, Ids, And)     | `each(a, Items, "and")` is a list        |
  | capital(Part)            | Part, to begin a sentence                |
  | toward(D), from(D)       | "to the east", "from below"              |
  | count(N, Noun)           | "1 turn", "2 turns"                      |

A paragraph is Style-Text. The styles are title, plain, danger, good, refusal,
note, and art for text whose lines must not be wrapped.
*/

%!  paragraphs(+World, +Drafts:list, -Paragraphs:list) is det.
%
%   Paragraphs are Drafts with their parts worded. Empty ones are dropped.

paragraphs(World, Drafts, Paragraphs) :-
    drafts_paragraphs(Drafts, World, Paragraphs).

drafts_paragraphs([], _, []).
drafts_paragraphs([Style-Parts|Drafts], World, Paragraphs) :-
    parts_text(Parts, World, Text),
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
    { name_of(Id, World, Name) },
    [Name].
part(the(Id), World) -->
    { name_of(Id, World, Name) },
    (   { stands_alone(Name) }
    ->  [Name]
    ;   ["the ", Name]
    ).
part(a(Id), World) -->
    { name_of(Id, World, Name), string_code(1, Name, First) },
    (   { code_type(First, upper) ; stands_alone(Name) }
    ->  part(the(Id), World)
    ;   { plural(Name) }
    ->  ["some ", Name]
    ;   { memberchk(First, `aeiouéè`) }
    ->  ["an ", Name]
    ;   ["a ", Name]
    ).
part(each(Form, [Id|Ids], And), World) -->
    { Part =.. [Form, Id] },
    part(Part, World),
    (   { Ids == [] }
    ->  []
    ;   ( { Ids = [_] } -> [" ", And, " "] ; [", "] ),
        part(each(Form, Ids, And), World)
    ).
part(parts(Parts), World) -->
    parts(Parts, World).
part(capital(Part), World) -->
    { parts_text([Part], World, Text),
      sub_string(Text, 0, 1, After, First),
      sub_string(Text, 1, After, 0, Rest),
      string_upper(First, Capital)
    },
    [Capital, Rest].
part(toward(Direction), _) -->
    (   { vertical(Direction, Where) }
    ->  [Where]
    ;   ["to the ", Direction]
    ).
part(from(Direction), _) -->
    (   { vertical(Direction, Where) }
    ->  ["from ", Where]
    ;   ["from the ", Direction]
    ).
part(count(Number, Noun), _) -->
    [Number, " ", Noun],
    ( { Number =:= 1 } -> [] ; ["s"] ).

vertical(up, "above").
vertical(down, "below").

name_of(me, _, "yourself") :- !.
name_of(warden, _, "Warden") :- !.
name_of(Id, World, Name) :-
    world_value(World, name(Id), Name).

% "The Deep", "St. Mary's key" and "Mara's locket" take no article.
stands_alone(Name) :-
    split_string(Name, " ", "", [First|Rest]),
    (   memberchk(First, ["the", "The", "a", "an", "some", "yourself", "St.", "St"])
    ->  true
    ;   Rest \== [],
        sub_string(First, _, _, 0, "'s"),
        string_code(1, First, Code),
        code_type(Code, upper)
    ).

plural(Name) :-
    sub_string(Name, _, _, 0, "s"),
    \+ sub_string(Name, _, _, _, " of "),
    \+ ( sub_string(Name, _, 2, 0, End), memberchk(End, ["ss", "is", "us"]) ).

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
