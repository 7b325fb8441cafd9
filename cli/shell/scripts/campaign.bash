# Tab completion for campaign, in bash.
_campaign_completion() {
    local kind word
    COMPREPLY=()
    while IFS=, read -r kind word; do
        if [[ $kind == file ]]; then
            compopt -o default 2>/dev/null
        else
            COMPREPLY+=("$word")
        fi
    done < <(env -u COMP_CWORD _CAMPAIGN_COMPLETE=bash_complete COMP_WORDS="${COMP_LINE:0:COMP_POINT}" \
        COMP_TAIL="$2" "${1/#\~/$HOME}" 2>/dev/null)
    if [[ ${#COMPREPLY[@]} == 1 && $COMPREPLY == *[=:] ]]; then
        compopt -o nospace 2>/dev/null
    fi
}
complete -o nosort -F _campaign_completion campaign 2>/dev/null || complete -F _campaign_completion campaign
