:- module(cells,
          [ put_cell/3                  % +Trie, +Key, +Value
          ]).

/** <module> A trie as a set of cells that can be overwritten
*/

%!  put_cell(+Trie, +Key, +Value) is det.
%
%   Trie holds Value under Key, in place of any other.
%
%   This is not trie_update/3 because in SWI-Prolog 9.0 and 9.2 that loses
%   count of the atoms in a compound of the same size as the old one. They are
%   then collected while in use, and the process hangs or crashes.

put_cell(Trie, Key, Value) :-
    ignore(trie_delete(Trie, Key, _)),
    trie_insert(Trie, Key, Value).
