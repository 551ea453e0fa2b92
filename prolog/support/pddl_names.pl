:- module(pddl_names,
          [ pddl_name/2,                % +Id, -Name
            pddl_name_id/2,             % +Name, -Id
            term_name/2                 % +Term, -Name
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> Any id as a name that PDDL accepts

Pure. PDDL names begin with a letter, ignore case, and hold only letters,
digits, `_` and `-`. Any other id, or one that PDDL or the domain has a use
for, gets the prefix `x-`, and its odd characters are written as their codes
between dashes:

    ?- pddl_name('st.mary', Name).
    Name = 'x-st-46-mary'.
*/

%!  pddl_name(+Id:atom, -Name:atom) is det.
%
%   Name stands for Id in a PDDL problem.

pddl_name(Id, Name) :-
    (   plain(Id),
        string_code(1, Id, First),
        First >= 0'a,
        \+ keyword(Id)
    ->  Name = Id
    ;   atom_chars(Id, Chars),
        maplist(escaped, Chars, Parts),
        atomic_list_concat(['x-'|Parts], Name)
    ).

plain(Text) :-
    split_string(Text, "", "abcdefghijklmnopqrstuvwxyz0123456789_", [""]).

escaped(Char, Part) :-
    (   plain(Char)
    ->  Part = Char
    ;   char_code(Char, Code),
        atomic_list_concat([-, Code, -], Part)
    ).

keyword(Word) :-
    memberchk(Word, [ and, barrier, define, domain, either, exists, forall, imply, key, lever,
                      not, number, object, or, problem, room, when
                    ]).

%!  term_name(+Term, -Name:atom) is det.
%
%   Name reads like the ground Term: smash(hatch) is `smash-hatch`. It has no
%   `--`, and two terms may share it.

term_name(Term, Name) :-
    findall(Word, ( sub_term(Part, Term), part_word(Part, Word) ), [First|Words]),
    (   ( keyword(First), Words == [] ; First @< a )
    ->  atomic_list_concat([x, First|Words], -, Name)
    ;   atomic_list_concat([First|Words], -, Name)
    ).

part_word(Part, Word) :-
    ( compound(Part) -> compound_name_arity(Part, Text, _) ; Text = Part ),
    atom_chars(Text, Chars),
    include(plain, Chars, Kept),
    ( Kept == [] -> Word = x ; atomic_list_concat(Kept, Word) ).

%!  pddl_name_id(+Name, -Id:atom) is semidet.
%
%   The reverse of pddl_name/2. Fails on anything but a well-formed string.

pddl_name_id(Name, Id) :-
    string(Name),
    (   string_concat("x-", Escaped, Name)
    ->  split_string(Escaped, "-", "", Pieces),
        unescaped(Pieces, Parts),
        atomic_list_concat(Parts, Id)
    ;   atom_string(Id, Name)
    ).

unescaped([Plain], [Plain]) :-
    !.
unescaped([Plain, Digits|Pieces], [Plain, Char|Parts]) :-
    number_string(Code, Digits),
    catch(char_code(Char, Code), error(_, _), fail),
    unescaped(Pieces, Parts).
