#compdef campaign
# Tab completion for campaign, in zsh.
_campaign_completion() {
    local kind word help
    local -a answer whole unfinished
    answer=("${(@f)$(env _CAMPAIGN_COMPLETE=zsh_complete \
        COMP_WORDS="${words[1,CURRENT-1]} ${compstate[quote]}$PREFIX" "${(Q)words[1]/#\~/$HOME}" 2>/dev/null)}")
    for kind word help in "${answer[@]}"; do
        if [[ $kind == file ]]; then
            _files
        elif [[ $kind == plain ]]; then
            local item="$word:$help"
            [[ $help == _ ]] && item=${${word//\\/\\\\}//:/\\:}
            [[ $word == *[=:] ]] && unfinished+=("$item") || whole+=("$item")
        fi
    done
    _describe -V campaign whole -U -- unfinished -U -S ''
    (( compstate[nmatches] ))
}

if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
    _campaign_completion "$@"
else
    (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
    compdef _campaign_completion campaign
fi
